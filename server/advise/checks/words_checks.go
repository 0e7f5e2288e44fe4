package checks

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var all = []check{
	{
		name: "logic", run: (*assessment).logic, title: plan.Phrase{EN: "Missing links", FR: "Liens manquants"},
		fix: plan.Phrase{
			EN: "Link each to what it waits for and what waits for it, with add_link.",
			FR: "Liez chacun à ce qu’il attend et à ce qui l’attend, avec add_link.",
		},
	},
	{
		name: "leads", run: (*assessment).leads, title: plan.Phrase{EN: "Leads", FR: "Avances"},
		fix: plan.Phrase{
			EN: "Split the predecessor and link its first part, or use SS, with update_link.",
			FR: "Scindez le prédécesseur et liez sa première partie, ou passez en SS, avec update_link.",
		},
	},
	{
		name: "lags", run: (*assessment).lags, title: plan.Phrase{EN: "Lags", FR: "Décalages"},
		fix: plan.Phrase{
			EN: "Turn each wait into a block of its own, and clear the lag with update_link.",
			FR: "Faites de chaque attente un bloc, et retirez le décalage avec update_link.",
		},
	},
	{
		name: "link_types", run: (*assessment).linkTypes, title: plan.Phrase{EN: "Links other than finish-to-start", FR: "Liens autres que fin-début"},
		fix: plan.Phrase{
			EN: "Break the work down until FS links describe it, then use update_link.",
			FR: "Découpez le travail jusqu’à ce que des liens FS le décrivent, puis utilisez update_link.",
		},
	},
	{
		name: "hard_constraints", run: (*assessment).hardConstraints, title: plan.Phrase{EN: "Hard constraints and pins", FR: "Contraintes fortes et épingles"},
		fix: plan.Phrase{
			EN: "Replace each by a deadline with update_block, so that delays show.",
			FR: "Remplacez chacune par une échéance avec update_block, pour que les retards se voient.",
		},
	},
	{
		name: "high_float", run: (*assessment).highFloat, title: plan.Phrase{EN: "Float over 44 days", FR: "Marge de plus de 44 jours"},
		fix: plan.Phrase{
			EN: "Add the missing successor with add_link, or a deadline with update_block.",
			FR: "Ajoutez le successeur manquant avec add_link, ou une échéance avec update_block.",
		},
	},
	{
		name: "negative_float", run: (*assessment).negativeFloat, title: plan.Phrase{EN: "Negative float", FR: "Marge négative"},
		fix: plan.Phrase{
			EN: "Recover the time with propose_fixes goal=date, or move the deadline.",
			FR: "Rattrapez le temps avec propose_fixes goal=date, ou déplacez l’échéance.",
		},
	},
	{
		name: "high_duration", run: (*assessment).highDuration, title: plan.Phrase{EN: "Duration over 44 days", FR: "Durée de plus de 44 jours"},
		fix: plan.Phrase{
			EN: "Break each into shorter linked blocks, with resize_period and add_block.",
			FR: "Découpez chacun en blocs liés plus courts, avec resize_period et add_block.",
		},
	},
	{
		name: "invalid_dates", run: (*assessment).invalidDates, title: plan.Phrase{EN: "Dates on the wrong side of the status date", FR: "Dates du mauvais côté de la date d’état"},
		fix: plan.Phrase{
			EN: "Record what happened with update_progress, then run reschedule_unfinished.",
			FR: "Saisissez le réel avec update_progress, puis lancez reschedule_unfinished.",
		},
	},
	{
		name: "resources", run: (*assessment).resources, title: plan.Phrase{EN: "Work with nobody on it", FR: "Travail sans affectation"},
		fix: plan.Phrase{
			EN: "Put a member on each with assign.",
			FR: "Affectez un membre à chacun avec assign.",
		},
	},
	{
		name: "missed_tasks", run: (*assessment).missed, title: plan.Phrase{EN: "Missed against the baseline", FR: "En retard sur la référence"},
		fix: plan.Phrase{
			EN: "Record progress with update_progress; status_report shows what caused the slip.",
			FR: "Saisissez l’avancement avec update_progress ; status_report montre la cause du glissement.",
		},
	},
	{
		name: "critical_path_test", run: (*assessment).criticalPath, title: plan.Phrase{EN: "Critical path test", FR: "Test du chemin critique"},
		fix: plan.Phrase{
			EN: "Lift the pin or constraint with update_block, or link the work to the finish with add_link.",
			FR: "Levez l’épingle ou la contrainte avec update_block, ou liez le travail à la fin avec add_link.",
		},
	},
	{
		name: "cpli", run: (*assessment).lengthIndex, title: plan.Phrase{EN: "Critical path length index", FR: "Indice de longueur du chemin critique"},
		fix: plan.Phrase{
			EN: "Shorten these blocks, with propose_fixes goal=date.",
			FR: "Raccourcissez ces blocs, avec propose_fixes goal=date.",
		},
	},
	{
		name: "bei", run: (*assessment).executionIndex, title: plan.Phrase{EN: "Baseline execution index", FR: "Indice d’exécution de la référence"},
		fix: plan.Phrase{
			EN: "Finish these blocks, or record that they are with update_progress.",
			FR: "Terminez ces blocs, ou saisissez leur fin avec update_progress.",
		},
	},
	{
		name: "overloads", run: (*assessment).overloads, title: plan.Phrase{EN: "Overloads", FR: "Surcharges"},
		fix: plan.Phrase{
			EN: "Run propose_fixes goal=overloads.",
			FR: "Lancez propose_fixes goal=overloads.",
		},
	},
	{
		name: "absences", run: risksOf(layout.AbsentMember), title: plan.Phrase{EN: "Work during absences", FR: "Travail pendant des absences"},
		fix: plan.Phrase{
			EN: "Run propose_fixes goal=absences.",
			FR: "Lancez propose_fixes goal=absences.",
		},
	},
	{
		name: "violated_links", run: risksOf(layout.ViolatedLink), title: plan.Phrase{EN: "Violated links", FR: "Liens violés"},
		fix: plan.Phrase{
			EN: "Run propose_fixes goal=links.",
			FR: "Lancez propose_fixes goal=links.",
		},
	},
	{
		name: "deadlines", run: risksOf(layout.MissedDeadline), title: plan.Phrase{EN: "Missed deadlines", FR: "Échéances dépassées"},
		fix: plan.Phrase{
			EN: "Run propose_fixes goal=date with that target.",
			FR: "Lancez propose_fixes goal=date avec cette cible (target).",
		},
	},
	{
		name: "broken_constraints", run: risksOf(layout.BrokenConstraint), title: plan.Phrase{EN: "Broken constraints", FR: "Contraintes enfreintes"},
		fix: plan.Phrase{
			EN: "Move each back with reschedule, or change its constraint with update_block.",
			FR: "Replacez chacun avec reschedule, ou changez sa contrainte avec update_block.",
		},
	},
	{
		name: "overdue_actions", run: (*assessment).overdueActions, title: plan.Phrase{EN: "Overdue actions", FR: "Actions en retard"},
		fix: plan.Phrase{
			EN: "Mark each as done, or give it a new due date, with update_action.",
			FR: "Marquez chacune comme terminée, ou donnez-lui une nouvelle échéance, avec update_action.",
		},
	},
}
