package edit

// Series is a whole patch of any length in one mode, such as a file's rows give. Its steps count as the patch's commands.
// Neighbouring steps that resize blocks or record progress share one pass for their knock-on moves,
// so none pushes a block that another has dated.
type Series struct {
	Steps []Command
	Mode  string
}

func (c Series) run(e *editor) error {
	for i, step := range c.Steps {
		e.position = i + 1
		resize, resizes := step.(ResizePeriod)
		_, records := step.(UpdateProgress)
		if err := e.useMode(c.Mode); err != nil {
			return err
		}
		// In auto mode, whether a placed block needs a constraint depends on where the others have gone.
		e.postponing = records || resizes && !e.auto()
		err := step.run(e)
		if err == nil && e.postponing && resizes && resize.Start == "" && resize.End == "" {
			e.pending.Intents[e.Placed[len(e.Placed)-1]] = 0 // only its length was given, so it may still be pushed
		}
		e.postponing = false
		if err = firstError(err, e.checkEffort()); err != nil {
			return err
		}
	}
	return nil
}
