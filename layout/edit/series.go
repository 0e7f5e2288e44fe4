package edit

// Series runs any number of commands in one mode, as an import does for a file's rows. It must be its patch's only
// command, and a refusal gives the position of the step at fault.
//
// Consecutive steps that resize blocks, constrain them, regroup them or record progress share one forward pass.
// That way, one step's knock-on moves cannot push a block to which another step gave dates.
type Series struct {
	Steps []Command
	Mode  string
}

func (c Series) run(e *editor) error {
	e.commandCount = len(c.Steps)
	e.inSeries = true
	e.findStatusDates(c.Steps)
	for i, step := range c.Steps {
		e.position = i + 1
		if err := e.useMode(c.Mode); err != nil {
			return err
		}
		if err := e.runStep(step); err != nil {
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
	}
	return nil
}

// runStep runs a step of a Series, leaving its knock-on moves to a later pass if it can.
func (e *editor) runStep(step Command) error {
	postponed := e.canPostpone(step)
	e.postponing = postponed
	err := step.run(e)
	e.postponing = false
	if err != nil {
		return err
	}
	resize, isResize := step.(ResizePeriod)
	if postponed && isResize && resize.Start == "" && resize.End == "" {
		// Only the block's length was given, so the shared pass may still push it.
		resized := e.Placed[len(e.Placed)-1]
		e.pending.Intents[resized] = noIntent
	}
	return nil
}

// canPostpone reports whether a step can run before the knock-on moves of the earlier ones are made.
func (e *editor) canPostpone(step Command) bool {
	switch step := step.(type) {
	case UpdateProgress, StateWorkLeft, Reorder:
		return true
	case UpdateBlock:
		return step.Calendar == nil
	case ResizePeriod:
		// In auto mode, whether the block keeps a constraint depends on where its predecessors end up.
		return !e.inAutoMode()
	}
	return false
}
