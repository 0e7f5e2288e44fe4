package gan

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	repeatedID   = plan.Phrase{EN: "Another task already has the ID {0}.", FR: "Une autre tâche a déjà l’identifiant {0}."}
	deletedTasks = plan.Phrase{
		EN: "IDs of deleted tasks that baselines still list, dropped",
		FR: "Identifiants de tâches supprimées encore présentes dans des références, abandonnés",
	}
	linksDropped = plan.Phrase{
		EN: "Tasks with a link to a task that the file lacks, dropped",
		FR: "Tâches ayant un lien vers une tâche absente du fichier, abandonné",
	}
	resourceDetails = plan.Phrase{
		EN: "Resources whose telephone number or custom columns were dropped",
		FR: "Ressources dont le téléphone ou les colonnes personnalisées sont abandonnés",
	}
)
