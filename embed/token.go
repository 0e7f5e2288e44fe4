package embed

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// A token is a JWT whose one claim is a grant's fields, with dots between them. A model reads and repeats it, so it is short:
// the schedule and a download's arguments go into its key instead, since the address holds them already.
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

const expiryBase = 36

type claims struct {
	Fields string `json:"g"`
	spelledClaims
	jwt.RegisteredClaims
}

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
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{Fields: strings.Join(fields, ".")})
	delete(token.Header, "typ") // it is optional
	return token.SignedString(l.keyFor(grant))
}

func (l *Links) keyFor(grant Grant) []byte {
	return mac(l.tokenKey, fmt.Sprintf("%q %q", grant.Schedule, grant.Download))
}

// decode reads a token that was signed here for this schedule and, if it is a download's, for these arguments.
// It leaves it to its caller to see whether the link has expired.
func (l *Links) decode(token, schedule string, export []byte) (link Link, err error) {
	var read claims
	findKey := func(*jwt.Token) (any, error) {
		if read.Fields == "" {
			link, err = read.spelledLink(schedule)
			return l.signingKey, err
		}
		link, err = l.linkOf(read.Fields, schedule, export)
		return l.keyFor(link.Grant), err
	}
	_, err = jwt.ParseWithClaims(token, &read, findKey,
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithoutClaimsValidation(), jwt.WithStrictDecoding())
	if err != nil {
		return Link{}, errInvalid
	}
	link.token = token
	return link, nil
}

// linkOf reads a token's fields, before its signature is checked.
func (l *Links) linkOf(dotted, schedule string, export []byte) (Link, error) {
	fields := strings.SplitN(dotted, ".", fieldCount+1)
	if len(fields) != fieldCount {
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
	expiry, err := strconv.ParseInt(fields[expiryField], expiryBase, 64)
	if err != nil || fields[copyField] != "" && fields[copyField] != l.copyID {
		return Link{}, errInvalid
	}
	return Link{Grant: grant, ExpiresAt: time.Unix(expiry, 0)}, nil
}
