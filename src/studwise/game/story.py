"""What players see of the story: the goals so far, and never the triggers behind them."""

from studwise.model.state import State
from studwise.model.story import GoalView, StoryView
from studwise.model.value import replace
from studwise.rules.story.conditions import all_fired, fired, on_offer
from studwise.rules.story.unattended import can_regroup, defeated, plainly_runs_itself


def story_view(state: State, gm: bool) -> StoryView:
    scene = state.scene
    goals = tuple(
        GoalView(id_, trigger.goal, trigger.hint, trigger.at, trigger.fired)
        for id_, trigger in scene.triggers.items()
        if trigger.goal
        and (
            trigger.fired
            or (
                all_fired(scene, trigger.when.after)
                and not any(fired(scene, id_) for id_ in trigger.when.unless)
            )
        )
    )
    return StoryView(
        goals=goals,
        checks={id_: replace(check, after=()) for id_, check in on_offer(scene).items()},
        victory=state.victory,
        defeat=plainly_runs_itself(state) and defeated(state),
        can_regroup=can_regroup(state),
        staged=gm and bool(scene.fight_starts),
    )
