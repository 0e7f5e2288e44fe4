package edit

// WithoutMending runs a command so that every forward pass from then on reads a network that is built anew.
type WithoutMending struct{ Command }

func (c WithoutMending) run(e *editor) error {
	e.mended = nil
	return c.Command.run(e)
}
