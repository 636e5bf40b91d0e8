"""Turns format 1's record of when each event was set off into watches, runs and waves to come."""

from game.storage.migrations.documents import Document

_TICKS_PER_SECOND = 5


def resume_events(world: Document, crown: Document, mission: Document, content: Document) -> None:
    """An event of format 1 has one step, whose id is therefore the event's place in the list."""
    now, muster = world["tick"], content["rules"]["combat"]["muster_ticks"]
    crown |= {"watches": {}, "runs": []}
    world["story"] = {"waves": []}
    for key, tick in crown.pop("triggered_at", {}).items():
        index = int(key)
        event = mission["events"][index]
        step = event["then"] if isinstance(event["then"], dict) else event["then"][0]  # if lent
        due = tick + event["delay_seconds"] * _TICKS_PER_SECOND
        crown["watches"][index] = {"reading": 1, "tried_at": tick, "times": 1}
        if now < due:
            crown["runs"].append({"event": index, "todo": [index], "resumes_at": due})
        elif step["wave"] and now < due + muster:
            world["story"]["waves"].append({"step": index, "due": due + muster})
