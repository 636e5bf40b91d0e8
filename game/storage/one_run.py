"""Settings with a renderer from the command line, which applies to this run only."""

from typing import Self

from game.storage.settings import Settings


class OneRunSettings(Settings):
    _lent: str | None = None
    _remembered: str = ""

    @classmethod
    def over(cls, settings: Settings, renderer: str) -> Self:
        lent = cls.model_validate(settings.model_dump() | {"renderer": renderer})
        lent._lent, lent._remembered = renderer, settings.renderer
        return lent

    def store(self) -> None:
        if self.renderer != self._lent:  # the player has since chosen one, so save it
            self._lent = None
        kept = self._remembered if self._lent else self.renderer
        Settings.model_validate(self.model_dump() | {"renderer": kept}).store()
