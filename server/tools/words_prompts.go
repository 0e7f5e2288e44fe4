package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	briefTitle    = plan.Phrase{EN: "Plan from a brief", FR: "Planifier à partir d’un descriptif"}
	briefArgument = plan.Phrase{
		EN: "What the project is, with any dates, people and constraints",
		FR: "Le projet, avec ses dates, ses intervenants et ses contraintes",
	}
	briefPrompt = plan.Phrase{
		EN: "Plan this project in PalmaPlan. Ask me only for what you cannot assume: the start, the country for holidays, hard deadlines. Build it in one create_schedule call: members, a group per phase, blocks with durations and `after` links rather than dates, and milestones with their deadlines. Then call show_schedule, and tell me the finish, what drives it, the risks and your assumptions. Once I agree, call save_version with the name Baseline.\n\nBrief: {0}",
		FR: "Planifiez ce projet dans PalmaPlan. Ne me demandez que ce que vous ne pouvez pas supposer : le début, le pays pour les jours fériés, les échéances fermes. Construisez-le en un seul appel à create_schedule : membres, un groupe par phase, des blocs avec durées et liens `after` plutôt que des dates, des jalons avec leurs échéances. Appelez ensuite show_schedule, et dites-moi la fin, ce qui la détermine, les risques et vos hypothèses. Après mon accord, appelez save_version avec le nom Référence.\n\nDescriptif : {0}",
	}
	reviewTitle      = plan.Phrase{EN: "Weekly review", FR: "Revue hebdomadaire"}
	scheduleArgument = plan.Phrase{EN: "The schedule’s name", FR: "Le nom du planning"}
	reviewPrompt     = plan.Phrase{
		EN: "Run the weekly review of the schedule {0}. Read get_changes_since, then find_items with the filters is:late and status:doing. Ask me in one message how far each of those blocks has got. Record my answers in one apply_patch: update_progress for each, then reschedule_unfinished. Then call status_report, and report in a few lines: the finish and its drift, what slipped and why, risks, and the next two weeks.",
		FR: "Menez la revue hebdomadaire du planning {0}. Lisez get_changes_since, puis find_items avec les filtres is:late et status:doing. Demandez-moi en un seul message où en est chacun de ces blocs. Enregistrez mes réponses en un seul apply_patch : update_progress pour chacun, puis reschedule_unfinished. Appelez ensuite status_report, et résumez en quelques lignes : la fin et sa dérive, ce qui a glissé et pourquoi, les risques, et les deux prochaines semaines.",
	}
	slipTitle    = plan.Phrase{EN: "Recover a slip", FR: "Rattraper un retard"}
	slipArgument = plan.Phrase{EN: "What is late, and by how much", FR: "Ce qui est en retard, et de combien"}
	slipPrompt   = plan.Phrase{
		EN: "In the schedule {0}, this has slipped: {1}\n\nRecord it, with a reason, and read what it does to the finish. Call explain on the last milestone to see what drives it. Ask me what may be shortened and who may stand in, then call propose_fixes with the goal date and the earlier finish. Try other remedies with what_if, on critical blocks only: overlap two (update_link), or drop scope. Give those commands the mode auto, so that successors come back. Tell me what each gains and costs, and apply only the proposal that I choose.",
		FR: "Dans le planning {0}, ceci a glissé : {1}\n\nEnregistrez-le, avec un motif, et lisez l’effet sur la fin. Appelez explain sur le dernier jalon pour voir ce qui le détermine. Demandez-moi ce qui peut être raccourci et qui peut remplacer qui, puis appelez propose_fixes avec l’objectif date et l’ancienne fin. Essayez d’autres remèdes avec what_if, sur des blocs critiques seulement : en chevaucher deux (update_link), ou réduire le périmètre. Donnez à ces commandes le mode auto, pour que les successeurs reviennent. Dites-moi ce que chacun gagne et coûte, et n’appliquez que la proposition que je choisis.",
	}
)
