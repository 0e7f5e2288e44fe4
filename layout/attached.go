package layout

import "sync"

// attachments are what other packages derive from one state. They last as long as its Analysis.
type attachments struct {
	mutex sync.Mutex
	list  []attachment
}

type attachment struct{ key, value any }

// Attached gives the value that was attached under a key, or nil. As with a context, a key is of a type of its package's own.
func (a *Analysis) Attached(key any) any {
	a.attachments.mutex.Lock()
	defer a.attachments.mutex.Unlock()
	return a.attachments.find(key)
}

// Attach keeps a value that follows from this state alone, unless its key already has one. It returns the one that is kept.
func (a *Analysis) Attach(key, value any) any {
	a.attachments.mutex.Lock()
	defer a.attachments.mutex.Unlock()
	if earlier := a.attachments.find(key); earlier != nil {
		return earlier
	}
	a.attachments.list = append(a.attachments.list, attachment{key, value})
	return value
}

func (all *attachments) find(key any) any {
	for _, attached := range all.list {
		if attached.key == key {
			return attached.value
		}
	}
	return nil
}
