package explain

import "github.com/palmaplan/palmaplan/layout/plan"

// verdictMirror accounts for the date of a milestone that stands for something in another schedule.
func verdictMirror(b *plan.Block) plan.Message {
	switch {
	case b.Mirror.Frozen != plan.Following:
		return mirrorIsFrozen.With()
	case b.Inactive:
		return mirrorIsIdle.With()
	case b.Mirror.AtStart:
		return mirrorsStart.With()
	}
	return mirrorsFinish.With()
}

var (
	mirrorsStart = plan.Phrase{
		EN: "It follows the start of work in another schedule, and only moves when that does.",
		FR: "Il suit le début d’un travail d’un autre planning, et ne bouge qu’avec lui.",
	}
	mirrorsFinish = plan.Phrase{
		EN: "It follows the finish of work in another schedule, and only moves when that does.",
		FR: "Il suit la fin d’un travail d’un autre planning, et ne bouge qu’avec elle.",
	}
	mirrorIsIdle = plan.Phrase{
		EN: "It follows work in another schedule that is inactive or spans others, so it holds nothing back.",
		FR: "Il suit un travail d’un autre planning qui est inactif ou en couvre d’autres : il ne retient donc rien.",
	}
	mirrorIsFrozen = plan.Phrase{
		EN: "It followed another schedule, and keeps the last date that it had from there. Link from there again, or remove its links.",
		FR: "Il suivait un autre planning, et garde la dernière date reçue. Liez de nouveau depuis celui-ci, ou retirez ses liens.",
	}
)
