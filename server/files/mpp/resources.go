package mpp

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

var resourceSchema = schema{folder: "TBkndRsc/", number: 2, mapNumber: 0x15, uid: 27, leastRecord: 128}

const (
	resourceID            field = 0
	resourceName          field = 1
	resourceInitials      field = 2
	resourceGroup         field = 3
	resourceMaxUnits      field = 4
	resourceStandardRate  field = 6
	resourceOvertimeRate  field = 7
	resourceCostPerUse    field = 18
	resourceAccrual       field = 19
	resourceNotes         field = 20
	resourceEmail         field = 35
	resourceAvailableFrom field = 57
	resourceAvailableTo   field = 58
	resourceRateTableA    field = 61 // B to E follow
	resourceRateFormat    field = 70
	resourceAvailability  field = 276
	resourceIsWork        field = 298
	resourceMaterialLabel field = 299
	resourceIsCost        field = 735
	resourceIsBudget      field = 752
)

const rateTables = 5

func (r *reader) readResources() error {
	resources, err := r.readTable(resourceSchema)
	if err != nil {
		return err
	}
	slices.SortStableFunc(resources.rows, func(a, b row) int {
		return cmp.Compare(a.value(resourceID).integer(), b.value(resourceID).integer())
	})
	custom, err := r.readCustomFields(resources, resourceCustomFields)
	if err != nil {
		return err
	}
	r.file.Resources = make([]project.Resource, len(resources.rows))
	for i := range resources.rows {
		res := resourceOf(&resources.rows[i])
		res.ExtendedAttribute = custom[i]
		// A resource names its calendar too, but Project does not always keep that up to date.
		if own := r.ownCalendars[res.UID]; own != nil {
			res.CalendarUID = own.UID
			own.Name = cmp.Or(own.Name, res.Name)
		}
		r.file.Resources[i] = res
	}
	return nil
}

func resourceOf(row *row) project.Resource {
	kind := project.MaterialResource
	if row.is(resourceIsWork) {
		kind = project.WorkResource
	}
	return project.Resource{
		UID:                 row.uid,
		ID:                  row.value(resourceID).integer(),
		Name:                row.value(resourceName).text(),
		Type:                &kind,
		Initials:            row.value(resourceInitials).text(),
		MaterialLabel:       row.value(resourceMaterialLabel).text(),
		Group:               row.value(resourceGroup).text(),
		EmailAddress:        row.value(resourceEmail).text(),
		MaxUnits:            new(row.value(resourceMaxUnits).units()),
		AvailableFrom:       openIfFar(row.value(resourceAvailableFrom).instant()),
		AvailableTo:         openIfFar(row.value(resourceAvailableTo).instant()),
		AccrueAt:            row.value(resourceAccrual).integer(),
		StandardRate:        project.Decimal(row.value(resourceStandardRate).number()),
		StandardRateFormat:  row.value(resourceRateFormat).rateFormat(),
		OvertimeRate:        project.Decimal(row.value(resourceOvertimeRate).number()),
		CostPerUse:          row.value(resourceCostPerUse).cents(),
		Notes:               plainText(row.value(resourceNotes)),
		IsCostResource:      project.Flag(row.is(resourceIsCost) && kind != project.WorkResource),
		IsBudget:            project.Flag(row.is(resourceIsBudget)),
		AvailabilityPeriods: availabilityOf(row.value(resourceAvailability)),
		Rates:               ratesOf(row),
	}
}

// openIfFar drops a date that stands for an open end: Project's first day, or the last of its older or newer releases.
func openIfFar(date project.Instant) project.Instant {
	day := plan.Time(date).Day()
	if day <= epoch+1 || day == plan.DayOf(2049, 12, 31) || day >= plan.DayOf(2149, 12, 31) {
		return 0
	}
	return date
}

// boundary reads a date in tenths of a minute since the epoch.
func (b blob) boundary() project.Instant {
	return project.Instant(epoch.Midnight() + plan.Time(b.int32At(0)/tenthsPerMinute))
}

// rateFormat reads the unit of time that a rate is shown in.
func (b blob) rateFormat() int {
	const perHour = 2
	if b.uint16At(0) == unset16 {
		return perHour
	}
	return b.uint16At(0)
}

// availabilityOf reads the dates on which the units change. Each period ends as the next starts.
func availabilityOf(b blob) *project.AvailabilityPeriods {
	const headerSize, entrySize, unitsAt = 12, 20, 4
	var periods []project.AvailabilityPeriod
	for i, entry := range b.from(headerSize).list(b.uint16At(0), entrySize) {
		next := b.from(headerSize + (i+1)*entrySize)
		if units := entry.from(unitsAt).units(); units != 0 {
			periods = append(periods, project.AvailabilityPeriod{
				AvailableFrom: openIfFar(entry.boundary()), AvailableTo: openIfFar(next.boundary() - 1), AvailableUnits: project.Decimal(units),
			})
		}
	}
	if periods == nil {
		return nil
	}
	return &project.AvailabilityPeriods{AvailabilityPeriod: periods}
}

// ratesOf reads the rate tables. Project stores none for a resource with one rate.
func ratesOf(row *row) *project.Rates {
	const headerSize, entrySize, formatAt, overtimeAt, perUseAt, endAt = 16, 44, 8, 16, 32, 40
	var rates []project.Rate
	for table := range rateTables {
		b := row.value(resourceRateTableA + field(table))
		var from project.Instant
		for _, entry := range b.from(headerSize).list(b.uint16At(0), entrySize) {
			to := openIfFar(entry.from(endAt).boundary())
			if to%5 == 4 { // a last minute, such as 07:59, where other files have the next rate's first
				to++
			}
			rates = append(rates, project.Rate{
				RatesFrom: from, RatesTo: to, RateTable: table,
				StandardRate: project.Decimal(entry.number()), StandardRateFormat: entry.from(formatAt).rateFormat(),
				OvertimeRate: project.Decimal(entry.from(overtimeAt).number()), CostPerUse: entry.from(perUseAt).cents(),
			})
			from = to
		}
	}
	if rates == nil {
		return nil
	}
	return &project.Rates{Rate: rates}
}
