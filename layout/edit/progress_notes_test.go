package edit_test

import "testing"

func TestProgressTellsWhatItImplies(t *testing.T) {
	paused := func() *story {
		return begin(t, `add_member "name":"Tom"`, `add_block "label":"Pipes","duration":"8d","members":["Tom"]`,
			`set_absences "member":"Tom","add":[{"from":"2027-03-02","to":"2027-03-04"}]`,
			`split_block "block":"Pipes","from":"2027-03-02","to":"2027-03-04"`)
	}
	s := paused().do(`update_progress "block":"Pipes","percent":50`)
	s.same(s.notes(), "")
	// Seven days were worked by 12 March, and four are left.
	s.do(`reschedule_unfinished "status_date":"2027-03-12"`)
	s.same(s.notes(), "Time up to the status date counts as work done, so 1 block is longer: “Pipes” (b1) goes from 8d to 11d.")

	// A later start takes the pause with it.
	s = paused().do(`update_progress "block":"Pipes","percent":50,"actual_start":"2027-03-02"`)
	s.same(s.notes(), "“Pipes” (b1) counts as worked on during the absence of “Tom”, 2027-03-02 to 2027-03-04. If work stopped, give it a pause on those days, with split_block.")
}
