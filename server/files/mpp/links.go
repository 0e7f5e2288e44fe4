package mpp

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

var linkSchema = schema{folder: "TBkndCons/", number: 5, mapNumber: 0x18, uid: 0, leastRecord: 20}

const (
	linkPredecessor field = 2
	linkSuccessor   field = 5
	linkType        field = 7
	linkLag         field = 9
	linkLagFormat   field = 10
)

func (r *reader) readLinks() error {
	links, err := r.readTable(linkSchema)
	if err != nil {
		return err
	}
	if len(links.rows) > plan.MaxLinks {
		return intake.TooManyLinks()
	}
	tasks := r.tasksByUID()
	for i := range links.rows {
		row := &links.rows[i]
		from := row.value(linkPredecessor).integer()
		to := tasks[row.value(linkSuccessor).integer()]
		if to == nil || to.UID == from {
			continue
		}
		to.PredecessorLink = append(to.PredecessorLink, project.Link{
			PredecessorUID: from,
			Type:           new(row.value(linkType).integer()),
			LinkLag:        project.Tenths(row.value(linkLag).integer()),
			LagFormat:      row.value(linkLagFormat).durationFormat(),
		})
	}
	return nil
}
