"""Everything that a skill in another package needs. `docs/reference/skills.md` shows how to write one."""

from wakeful.daemon.moves import Answer, Ask, Confirm, Need, Outcome, Progress, Requests, Response, Ring, Run, Say
from wakeful.daemon.skills.choices import choose
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Duration, Listed, Wording
from wakeful.yaml_file import Section

__all__ = [
    "Answer", "Ask", "Command", "Confirm", "Duration", "Listed", "Need", "Outcome", "Progress", "Requests",
    "Response", "Ring", "RoomContext", "Run", "Say", "Section", "Skill", "Wording", "choose", "handles",
]  # fmt: skip
