package plan

// PartLeft says when what is left of one of a block's Efforts lies, whatever the block's dates: on which clock,
// how long after the block starts or resumes, and for how long. The block's pauses come on top.
func (s *Schedule) PartLeft(b *Block, effort Effort) (clock *Clock, delay, length Minutes) {
	left := effort.partLeft(b)
	return s.clockOfEffort(b, effort), left.delay, left.length
}
