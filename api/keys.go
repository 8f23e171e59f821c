package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"
)

// SetKeys replaces Config.Keys, also while serving. If a key is unfit, the old ones stay.
func (s *Server) SetKeys(keys []string) error {
	if err := checkKeys(keys); err != nil {
		return err
	}
	ring := make(keyring, len(keys))
	for i, key := range keys {
		ring[i] = sha256.Sum256([]byte(key))
	}
	s.keys.Store(&ring)
	return nil
}

func checkKeys(keys []string) error {
	var faults []error
	for i, key := range keys {
		if key == "" || strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
			faults = append(faults, fmt.Errorf("api-keys: key %d must be printable ASCII without spaces", i+1))
		}
	}
	return errors.Join(faults...)
}

// keyDigest stands for a key, so that comparing takes the same time whatever its length.
type keyDigest [sha256.Size]byte

type keyring []keyDigest

// find returns the number, from 1, of the key in an Authorization header, or 0.
func (ring keyring) find(authorization string) (number int) {
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return 0
	}
	offered := sha256.Sum256([]byte(strings.TrimSpace(token)))
	for i, key := range ring {
		number = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(offered[:], key[:]), i+1, number)
	}
	return number
}
