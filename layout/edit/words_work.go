package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	workIsNow           = plan.Phrase{EN: "{0} now has {1} of work.", FR: "{0} représente maintenant {1} de travail."}
	nowByDuration       = plan.Phrase{EN: "{0} is now planned by duration.", FR: "{0} est maintenant planifié par sa durée."}
	nobodyWorksThen     = plan.Phrase{EN: "Nobody on {0} works on those dates.", FR: "Personne sur {0} ne travaille à ces dates."}
	workRounded         = plan.Phrase{EN: "{0} was rounded to the minute: {1}.", FR: "{0} a été arrondi à la minute : {1}."}
	workMissing         = plan.Phrase{EN: "{0} has no work to be planned by. Give it some, such as 10d.", FR: "{0} n’a pas de travail. Donnez-lui-en, par exemple 10d."}
	notByWork           = plan.Phrase{EN: "{0} is a milestone, is elapsed or spans others, so work cannot set its length. ⟦Add planned_by: duration.‖Plan it by duration.⟧", FR: "{0} est un jalon, est en temps écoulé ou en couvre d’autres : le travail ne peut fixer sa durée. ⟦Ajoutez planned_by: duration.‖Planifiez-le par sa durée.⟧"}
	workUnstaffed       = plan.Phrase{EN: "Nobody is assigned to {0}, so it is planned for one person full time.", FR: "Personne n’est affecté à {0} : il est planifié pour une personne à plein temps."}
	workSharedAnew      = plan.Phrase{EN: "The work of {0} is now split in proportion to its members' shares.", FR: "Le travail de {0} est maintenant réparti selon les parts de ses membres."}
	workOverflows       = plan.Phrase{EN: "{0} is planned by duration, so it does not grow to hold the work of {1}. For that, ⟦set planned_by to work‖plan it by work⟧.", FR: "{0} est planifié par sa durée : il ne s’allonge pas pour le travail de {1}. Pour cela, ⟦mettez planned_by à work‖planifiez-le par le travail⟧."}
	leavesNoWork        = plan.Phrase{EN: "{0} has {1} of work in all, so this leaves none for its other members. Raise its work first.", FR: "{0} représente {1} de travail en tout : il n’en resterait pas pour ses autres membres. Augmentez d’abord son travail."}
	delayTooLong        = plan.Phrase{EN: "That delay leaves no time to work on {0}.", FR: "Ce délai ne laisse aucun temps pour travailler sur {0}."}
	doesNoWork          = plan.Phrase{EN: "{0} is not a person, and does no work.", FR: "{0} n’est pas une personne et ne fait pas de travail."}
	notOnBlock          = plan.Phrase{EN: "{0} does not work on {1}. Assign them first.", FR: "{0} ne travaille pas sur {1}. Faites d’abord l’affectation."}
	memberNeedsWork     = plan.Phrase{EN: "member says whose actual_work it is. Give both.", FR: "member indique à qui revient actual_work. Donnez les deux."}
	actualWorkReplaced  = plan.Phrase{EN: "The actual work recorded for each member of {0} was cleared.", FR: "Le travail réel saisi pour chaque membre de {0} a été effacé."}
	actualWorkAlone     = plan.Phrase{EN: "{0} stays at {1}%, with as much work left. To change that, ⟦give percent or remaining‖type its progress or the time left⟧.", FR: "{0} reste à {1} %, avec autant de travail restant. Pour changer cela, ⟦donnez percent ou remaining‖saisissez son avancement ou la durée restante⟧."}
	actualWorkCompleted = plan.Phrase{EN: "{0} is finished, so its actual work is taken to be {1}. ⟦If it is not, give actual_work.‖If it is not, correct it.⟧", FR: "{0} est terminé : son travail réel est estimé à {1}. ⟦Sinon, donnez actual_work.‖Sinon, corrigez-le.⟧"}
	keepsPastWork       = plan.Phrase{EN: "{0} keeps the {1} done on {2}, and has no more to do there.", FR: "{0} garde son travail fait sur {2} ({1}), et n’y travaille plus."}
	moreWasDone         = plan.Phrase{EN: "{0} had {1} of work done, which no longer fits, so it stays at {2}%. If it is finished, ⟦give percent 100‖set its progress to 100%⟧.", FR: "{0} avait {1} de travail fait, ce qui ne tient plus : il reste à {2} %. S’il est terminé, ⟦donnez percent 100‖mettez son avancement à 100 %⟧."}
	memberNeverWorks    = plan.Phrase{EN: "{0} needs at least one working day. For time away, ⟦use set_absences.‖add an absence.⟧", FR: "{0} doit avoir au moins un jour travaillé. ⟦Pour une absence, utilisez set_absences.‖Sinon, ajoutez une absence.⟧"}
	noShare             = plan.Phrase{EN: "At 0%, {0} would never finish {1}, which is planned by work. Give a share or a capacity above 0, or unassign them.", FR: "À 0 %, {0} ne finirait jamais {1}, qui est planifié par le travail. Donnez une part ou une capacité supérieure à 0, ou retirez l’affectation."}
	zeroShare           = plan.Phrase{EN: "A share must be above 0%. To take someone off a block, use unassign.", FR: "Une part doit dépasser 0 %. Pour retirer quelqu’un d’un bloc, utilisez unassign."}
)
