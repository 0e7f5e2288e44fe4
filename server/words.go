package server

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notAnOrigin = plan.Phrase{
		EN: "{0} cannot be the public URL. Give a scheme and a host with no path, such as https://plan.example.com.",
		FR: "{0} ne peut pas être l’URL publique. Donnez un protocole et un hôte, sans chemin, comme https://plan.example.com.",
	}
	cannotListen = plan.Phrase{
		EN: "Cannot listen on {0} ({1}). Choose another host:port with --addr.",
		FR: "Impossible d’écouter sur {0} ({1}). Choisissez un autre hôte:port avec --addr.",
	}
	unknownHost = plan.Phrase{
		EN: "This server does not answer to the name {0}. Start it with --public-url set to that address.",
		FR: "Ce serveur ne répond pas au nom {0}. Lancez-le avec --public-url réglé sur cette adresse.",
	}
	cannotServeMetrics = plan.Phrase{
		EN: "Cannot listen on {0} ({1}). Choose another host:port with --metrics-addr.",
		FR: "Impossible d’écouter sur {0} ({1}). Choisissez un autre hôte:port avec --metrics-addr.",
	}
	tooManyRequests = plan.Phrase{
		EN: "Too many requests: one caller may send {0} a second. Try again in a moment.",
		FR: "Trop de requêtes : un appelant peut en envoyer {0} par seconde. Réessayez dans un instant.",
	}
)
