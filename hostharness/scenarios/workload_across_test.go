package scenarios

import (
	"encoding/json"
	"testing"
)

func TestEveryonesWorkloadNamesTheScheduleOfEachBlock(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "assign", "blocks": ["Build"], "member": "Ada"}]`)
		fitting := json.RawMessage(`[{"op": "add_block", "label": "Fitting", "duration": "2d", "members": ["Ada King"]}]`)
		s.call("create_schedule", object{"name": "New shop", "start": "2027-03-08", "commands": fitting})
		v := s.open("get_workload", object{"schedule": "*", "members": []string{"Ada"}})
		v.WaitText("#name", "Workload across schedules")
		v.WaitText(".below", "“Ada” as “Ada King”")
		v.Click(item("m1@2027-03-08") + ".over")
		v.WaitText(".on + .blocks", "40 h", "Build · Rollout", "16 h", "Fitting · New shop")
		v.wantAccessible()
		v.Screenshot("workload-across")
		v.wantWrites()
	})
}
