/** The detector and the judge draw the line in the same place. */
export const CONFLICT_RULES = `Two lines conflict when they speak of the same thing, both are offered as true now, and an agent that \
believed one would be wrong by the other. A file that was written once and left behind while another moved on is the usual cause, \
and it counts: an undated line, or a line in a file that calls itself current, is offered as true now.

They do not conflict when:
- a heading, parent item or folder gives them different scopes, environments, components or tasks
- one is marked as history (a dated entry, "previous", "was"), an example or a rejected option. Work that a dated entry calls \
finished still conflicts with a list that has it as open now
- the same noun stands for different work, or one is a part and the other the whole
- one is a minimum, a range or a goal, and the other a value within it or a measurement
- one is a stated exception to the other, only adds detail, or is a list that does not claim to be complete
- both can simply be true, as with two commands that both work`;
