package cost

import "github.com/palmaplan/palmaplan/layout/plan"

// OfMemberOn gives what one member costs on one block.
func OfMemberOn(s *plan.Schedule, b *plan.Block, member plan.ID) Amounts {
	k := biller{Schedule: s}
	var total Amounts
	for _, c := range k.bill(b) {
		if c.member == member {
			total.add(c.Amounts)
		}
	}
	return total
}
