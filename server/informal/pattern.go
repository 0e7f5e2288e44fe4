package informal

import (
	"regexp"
	"sync"
)

// LazyPattern compiles an expression when it is first used.
// A long one, or one with a class such as \pL, would otherwise slow the start of every command.
func LazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
