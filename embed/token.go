package embed

import (
	"crypto/hmac"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A token is a grant's fields and then their signature, with dots between them. A model reads and repeats it, so it is short:
// the schedule and a download's arguments are signed but not spelled, since the address holds them already.
const (
	rightsField = iota
	expiryField
	userField
	bearerField
	stampField
	shareField
	subjectField
	copyField
	fieldCount
)

// The letters of a token's rights.
const (
	editRight     = "w"
	moneyRight    = "a"
	downloadRight = "d"
	pastRight     = "p" // its download may read the past
)

const (
	signatureBytes = 16
	expiryBase     = 36
)

// plainField needs no escape in an address, and holds no dot.
var plainField = regexp.MustCompile(`^[\w-]*$`)

func (l *Links) encode(grant Grant, expiry time.Time) (string, error) {
	fields := make([]string, fieldCount)
	fields[expiryField] = strconv.FormatInt(expiry.Unix(), expiryBase)
	fields[userField] = grant.User
	fields[bearerField] = grant.Token
	fields[stampField] = grant.Stamp
	fields[shareField] = grant.Share
	if grant.Editable {
		fields[rightsField] += editRight
		fields[copyField] = l.copyID
	}
	if grant.Money {
		fields[rightsField] += moneyRight
	}
	if grant.Download != "" {
		fields[rightsField] += downloadRight
	}
	if grant.Download != "" && grant.Subject == grant.Download {
		fields[rightsField] += pastRight
	} else {
		fields[subjectField] = grant.Subject
	}
	if !plainField.MatchString(strings.Join(fields, "")) {
		return "", errors.New("a link's grant holds more than IDs and digests")
	}
	return l.signed(fields, grant), nil
}

// signed joins a token's fields, and adds their signature.
func (l *Links) signed(fields []string, grant Grant) string {
	spelled := strings.Join(fields, ".")
	signature := mac(l.tokenKey, fmt.Sprintf("%q %q %q", spelled, grant.Schedule, grant.Download))
	return spelled + "." + base64.RawURLEncoding.EncodeToString(signature[:signatureBytes])
}

// decode reads a token that was signed here for this schedule and, if it is a download's, for these arguments.
func (l *Links) decode(token, schedule string, export []byte) (Link, error) {
	fields := strings.SplitN(token, ".", fieldCount+1)
	if len(fields) <= fieldCount {
		return Link{}, errInvalid
	}
	has := func(right string) bool { return strings.Contains(fields[rightsField], right) }
	grant := Grant{
		Schedule: schedule, User: fields[userField], Token: fields[bearerField], Stamp: fields[stampField], Share: fields[shareField],
		Subject: fields[subjectField], Editable: has(editRight), Money: has(moneyRight),
	}
	if has(downloadRight) {
		grant.Download = Digest(string(export))
	}
	if has(pastRight) {
		grant.Subject = grant.Download
	}
	if !hmac.Equal([]byte(token), []byte(l.signed(fields[:fieldCount], grant))) {
		return Link{}, errInvalid
	}
	expiry, err := strconv.ParseInt(fields[expiryField], expiryBase, 64)
	if err != nil || fields[copyField] != "" && fields[copyField] != l.copyID {
		return Link{}, errInvalid
	}
	return Link{Grant: grant, ExpiresAt: time.Unix(expiry, 0), token: token}, nil
}
