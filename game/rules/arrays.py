"""numpy arrays as fields of saved state."""

from base64 import b64decode, b64encode
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import PlainSerializer, PlainValidator


def _pack(array: NDArray[Any]) -> dict[str, Any]:
    data = b64encode(array.tobytes()).decode()
    return {"type": array.dtype.str, "shape": array.shape, "data": data}


def _unpack(packed: Any) -> NDArray[Any]:
    try:
        flat = np.frombuffer(b64decode(packed["data"]), packed["type"])
        return flat.reshape(packed["shape"]).copy()
    except (KeyError, TypeError) as error:
        raise ValueError("this is not a packed array") from error


Array = Annotated[NDArray[Any], PlainValidator(_unpack), PlainSerializer(_pack)]
