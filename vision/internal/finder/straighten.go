package finder

func (m *mesh) straighten(w window) {}
