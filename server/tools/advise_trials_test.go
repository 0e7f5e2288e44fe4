package tools

import "github.com/palmaplan/palmaplan/layout/plan"

func init() {
	trials["get_workload"] = trial{
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","by":"day","members":["m1"],"from":"2027-07-01","other_schedules":true}`, `{"schedule":"$S","to":"1999-01-01"}`},
		map[string]plan.Code{
			`{"schedule":"$S","members":["Nobody"]}`: plan.NotFound, `{"schedule":"$S","by":"year"}`: plan.Invalid,
			`{"schedule":"$S","from":"2027-03-02","to":"2027-03-01"}`: plan.Invalid, `{"schedule":"$S","from":"soon"}`: plan.Invalid,
		},
	}
	trials["propose_fixes"] = trial{
		[]string{
			`{"schedule":"$S","goal":"overloads","iterations":3,"stand_ins":[{"member":"m1"}],"shorten":[{"blocks":["g1"],"by":"50%"}]}`,
			`{"schedule":"$S","goal":"absences","iterations":3}`, `{"schedule":"$S","goal":"links","keep":["b2"],"iterations":3}`,
			`{"schedule":"$S","goal":"date","date":"2027-03-02","iterations":3}`,
			`{"schedule":"$S","goal":"date","target":"g1","date":"2027-07-01","iterations":3,"shorten":[{"blocks":["g1"],"by":"2d"}]}`,
		},
		map[string]plan.Code{
			`{"schedule":"$S","goal":"peace"}`: plan.Invalid, `{"schedule":"$S","goal":""}`: plan.Invalid, `{"schedule":"$S","goal":"date","date":"soon"}`: plan.Invalid,
			`{"schedule":"$S","goal":"links","date":"2027-03-02"}`: plan.Invalid, `{"schedule":"$S","goal":"links","seconds":0}`: plan.Invalid,
			`{"schedule":"$S","goal":"links","keep":["Twin"]}`: plan.Ambiguous, `{"schedule":"$S","goal":"links","stand_ins":[{"member":"Nobody"}]}`: plan.NotFound,
			`{"schedule":"$S","goal":"links","shorten":[{"blocks":["b1"],"by":"-1d"}]}`: plan.Invalid,
		},
	}
	trials["forecast"] = trial{
		[]string{`{"schedule":"$S","runs":100}`, `{"schedule":"$S","runs":100,"date":"2028-01-01","offset":2,"shorter_percent":0}`},
		map[string]plan.Code{`{"schedule":"$S","runs":0}`: plan.Invalid, `{"schedule":"$S","date":"soon"}`: plan.Invalid, `{"schedule":"$S","shorter_percent":100}`: plan.Invalid},
	}
	trials["check_schedule"] = trial{
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","check":"logic","offset":1}`, `{"schedule":"$S","check":"overloads","reference":"1"}`},
		map[string]plan.Code{`{"schedule":"$S","check":"vibes"}`: plan.Invalid, `{"schedule":"$S","reference":"Nope"}`: plan.NotFound},
	}
	trials["status_report"] = trial{
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","reference":1,"offset":1}`, `{"schedule":"$S","reference":"now","offset":99999}`},
		map[string]plan.Code{`{"schedule":"$S","reference":"Nope"}`: plan.NotFound, `{"schedule":"$S","milestone":"b1"}`: plan.Invalid},
	}
}
