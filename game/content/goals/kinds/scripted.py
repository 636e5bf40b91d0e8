"""A goal that only an event can meet."""

from game.content.goals.rule import GoalRule

RULE = GoalRule(
    needs=("text",),
    progress=lambda goal, facts: (0, 1),
    icon="crown",
    words=lambda goal: goal.text,
)
