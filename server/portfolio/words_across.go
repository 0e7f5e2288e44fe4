package portfolio

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	damagedLeftOut = plan.Phrase{
		EN: "{0} {0|schedule is|schedules are} left out, too damaged to open.",
		FR: "{0} {0|planning est omis, trop endommagé|plannings sont omis, trop endommagés} pour s’ouvrir.",
	}
	someCannotAnswer = plan.Phrase{
		EN: "{0} {0|schedule is|schedules are} left out. The first said: {1}",
		FR: "{0} {0|planning est omis|plannings sont omis}. Le premier a répondu : {1}",
	}
)
