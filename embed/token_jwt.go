package embed

import (
	"strings"

	"github.com/golang-jwt/jwt/v5"
)

// Release 0.1.0 signed its links as JWTs. People still hold its share links, so these are read, but never made.
type jwtClaims struct {
	User     string `json:"u"`
	Token    string `json:"k"`
	Schedule string `json:"s"`
	Editable bool   `json:"w"`
	Stamp    string `json:"m"`
	Share    string `json:"h"`
	Download string `json:"d"`
	jwt.RegisteredClaims
}

func isJWT(token string) bool { return strings.Count(token, ".") == 2 }

// decodeJWT leaves it to its caller to see whether the link has expired.
func (l *Links) decodeJWT(token, schedule string) (Link, error) {
	var read jwtClaims
	_, err := jwt.ParseWithClaims(token, &read, func(*jwt.Token) (any, error) { return l.signingKey, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithoutClaimsValidation())
	if err != nil || read.Schedule != schedule || read.ExpiresAt == nil {
		return Link{}, errInvalid
	}
	grant := Grant{
		User: read.User, Token: read.Token, Schedule: schedule, Editable: read.Editable, Stamp: read.Stamp, Share: read.Share, Download: read.Download,
	}
	return Link{Grant: grant, ExpiresAt: read.ExpiresAt.Time, token: token}, nil
}
