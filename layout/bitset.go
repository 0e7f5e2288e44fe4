package layout

// bitset is a set of small numbers.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (s bitset) add(n int32) { s[n>>6] |= 1 << (n & 63) }

func (s bitset) flip(n int32) { s[n>>6] ^= 1 << (n & 63) }

func (s bitset) has(n int32) bool { return s[n>>6]&(1<<(n&63)) != 0 }

// addFirst adds the numbers from 0 to count-1.
func (s bitset) addFirst(count int) {
	for word := range count / 64 {
		s[word] = 1<<64 - 1
	}
	for i := count &^ 63; i < count; i++ {
		s.add(int32(i))
	}
}
