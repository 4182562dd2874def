package transport

const (
	// freeJSONBytes covers every usual request, so that a move never needs the budget.
	freeJSONBytes = 16 << 10
	// memoryPerJSONByte is what a list of one-digit numbers, the costliest JSON, takes once it is decoded.
	memoryPerJSONByte = 28
)

// jsonMeter takes memory for a request's JSON as that is written to it, and fails when there is none.
type jsonMeter struct {
	config      *Config
	address     string
	read, taken int64
	refusal     error
}

func (m *jsonMeter) Write(text []byte) (int, error) {
	m.read += int64(len(text))
	if more := (m.read-freeJSONBytes)*memoryPerJSONByte - m.taken; more > 0 {
		if !m.config.Memory.Requests.TakeNow(m.address, more) {
			m.refusal = m.config.ErrNoMemory
			return 0, m.refusal
		}
		m.taken += more
	}
	return len(text), nil
}

func (m *jsonMeter) release() {
	if m.taken > 0 {
		m.config.Memory.Requests.Give(m.address, m.taken)
	}
}
