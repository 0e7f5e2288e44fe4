package edit

// Series is a whole patch of any length in one mode, such as a file's rows give. Its steps count as the patch's commands.
// Neighbouring steps that resize blocks, constrain them or record progress share one pass for their knock-on moves,
// so none pushes a block that another has dated.
type Series struct {
	Steps []Command
	Mode  string
}

func (c Series) run(e *editor) error {
	e.commands = len(c.Steps)
	for i, step := range c.Steps {
		e.position = i + 1
		if err := e.useMode(c.Mode); err != nil {
			return err
		}
		e.postponing = e.canPostpone(step)
		err := step.run(e)
		if resize, ok := step.(ResizePeriod); ok && err == nil && e.postponing && resize.Start == "" && resize.End == "" {
			e.pending.Intents[e.Placed[len(e.Placed)-1]] = 0 // only its length was given, so it may still be pushed
		}
		e.postponing = false
		if err = firstError(err, e.checkEffort()); err != nil {
			return err
		}
	}
	return nil
}

// canPostpone reports whether a step does without the knock-on moves of those before it.
func (e *editor) canPostpone(step Command) bool {
	switch step := step.(type) {
	case UpdateProgress:
		return true
	case UpdateBlock:
		return step.Calendar == nil
	case ResizePeriod:
		return !e.auto() // where a placed block needs a constraint or not, depending on where the others have gone
	}
	return false
}
