<?xml version="1.0" encoding="UTF-8"?>
<Project xmlns="http://schemas.microsoft.com/project">
<Title>Move</Title><StartDate>2027-03-01T08:00:00</StartDate><CalendarUID>1</CalendarUID><MinutesPerDay>480</MinutesPerDay>
<Calendars>
<Calendar><UID>1</UID><Name>Standard</Name><IsBaseCalendar>1</IsBaseCalendar>
 <Exceptions><Exception><TimePeriod><FromDate>2027-01-01T00:00:00</FromDate><ToDate>2027-12-31T23:59:00</ToDate></TimePeriod><Name>First Wednesday</Name><Type>5</Type><Period>1</Period><MonthItem>6</MonthItem><MonthPosition>0</MonthPosition><DayWorking>0</DayWorking></Exception></Exceptions>
 <WorkWeeks><WorkWeek><TimePeriod><FromDate>2027-03-08T00:00:00</FromDate><ToDate>2027-03-14T23:59:00</ToDate></TimePeriod><WeekDays><WeekDay><DayType>7</DayType><DayWorking>1</DayWorking></WeekDay></WeekDays></WorkWeek></WorkWeeks>
</Calendar>
<Calendar><UID>2</UID><Name>Ada</Name><IsBaseCalendar>0</IsBaseCalendar><BaseCalendarUID>1</BaseCalendarUID>
 <WeekDays><WeekDay><DayType>0</DayType><DayWorking>0</DayWorking><TimePeriod><FromDate>2027-03-16T00:00:00</FromDate><ToDate>2027-03-16T23:59:00</ToDate></TimePeriod></WeekDay></WeekDays>
</Calendar>
</Calendars>
<Tasks>
<Task><UID>0</UID><ID>0</ID><Name>Move</Name><OutlineLevel>0</OutlineLevel></Task>
<Task><UID>1</UID><ID>1</ID><Name>Lot</Name><OutlineLevel>1</OutlineLevel><Summary>1</Summary></Task>
<Task><UID>2</UID><ID>2</ID><Name>Pack</Name><OutlineLevel>2</OutlineLevel><Start>2027-03-01T08:00:00</Start><Finish>2027-03-05T17:00:00</Finish><Duration>PT32H0M0S</Duration><DurationFormat>7</DurationFormat><PercentComplete>25</PercentComplete><Cost>900</Cost><ActualStart>2027-03-01T08:00:00</ActualStart><Notes>Fragile</Notes>
 <Baseline><Number>0</Number><Start>2027-03-01T08:00:00</Start><Finish>2027-03-02T17:00:00</Finish><Duration>PT16H0M0S</Duration></Baseline></Task>
<Task><UID>3</UID><ID>3</ID><Name>Drive</Name><OutlineLevel>2</OutlineLevel><Start>2027-03-10T08:00:00</Start><Finish>2027-03-13T17:00:00</Finish><Duration>PT32H0M0S</Duration><DurationFormat>7</DurationFormat><Deadline>2027-03-20T17:00:00</Deadline>
 <PredecessorLink><PredecessorUID>2</PredecessorUID><Type>1</Type><LinkLag>50</LinkLag><LagFormat>19</LagFormat></PredecessorLink></Task>
<Task><UID>4</UID><ID>4</ID><IsNull>1</IsNull></Task>
<Task><UID>5</UID><ID>5</ID><Name>Unpack</Name><OutlineLevel>1</OutlineLevel><Start>2027-03-15T08:00:00</Start><Finish>2027-03-17T17:00:00</Finish><Duration>PT16H0M0S</Duration><DurationFormat>7</DurationFormat>
 <PredecessorLink><PredecessorUID>1</PredecessorUID><Type>1</Type><LinkLag>14400</LinkLag><LagFormat>8</LagFormat></PredecessorLink></Task>
</Tasks>
<Resources><Resource><UID>1</UID><Name>Ada</Name><Type>1</Type><EmailAddress>ada@example.com</EmailAddress><MaxUnits>0.5</MaxUnits><CalendarUID>2</CalendarUID></Resource><Resource><UID>2</UID><Name>Tape</Name><Type>0</Type></Resource></Resources>
<Assignments><Assignment><UID>1</UID><TaskUID>5</TaskUID><ResourceUID>1</ResourceUID><Units>0.5</Units></Assignment></Assignments>
</Project>
