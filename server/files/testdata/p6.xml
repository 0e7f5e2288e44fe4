<?xml version="1.0" encoding="UTF-8"?>
<APIBusinessObjects xmlns="http://xmlns.oracle.com/Primavera/P6/V19.12/API/BusinessObjects" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
<Currency><ExchangeRate>1</ExchangeRate><Id>EUR</Id><ObjectId>1</ObjectId></Currency>
<UDFType><DataType>Text</DataType><ObjectId>5</ObjectId><SubjectArea>Activity</SubjectArea><Title>Zone</Title></UDFType>
<UnitOfMeasure><Abbreviation>m3</Abbreviation><ObjectId>1</ObjectId></UnitOfMeasure>
<Calendar><HoursPerDay>8</HoursPerDay><Name>Site week</Name><ObjectId>1</ObjectId><Type>Global</Type><StandardWorkWeek>
  <StandardWorkHours><DayOfWeek>Sunday</DayOfWeek><WorkTime xsi:nil="true"/></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Monday</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Tuesday</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Wednesday</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Thursday</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Friday</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>
  <StandardWorkHours><DayOfWeek>Saturday</DayOfWeek><WorkTime xsi:nil="true"/></StandardWorkHours></StandardWorkWeek><HolidayOrExceptions><HolidayOrException><Date>2027-03-08T00:00:00</Date><WorkTime xsi:nil="true"/></HolidayOrException></HolidayOrExceptions></Calendar>
<Calendar><BaseCalendarObjectId>1</BaseCalendarObjectId><Name>Ada</Name><ObjectId>2</ObjectId><Type>Resource</Type><HolidayOrExceptions><HolidayOrException><Date>2027-04-01T00:00:00</Date><WorkTime xsi:nil="true"/></HolidayOrException></HolidayOrExceptions></Calendar>
<Resource><CalendarObjectId>2</CalendarObjectId><Name>Ada</Name><ObjectId>1</ObjectId><ResourceType>Labor</ResourceType></Resource>
<Resource><Name>Concrete</Name><ObjectId>2</ObjectId><ResourceType>Material</ResourceType><UnitOfMeasureObjectId>1</UnitOfMeasureObjectId></Resource>
<Resource><Name>Bo</Name><ObjectId>3</ObjectId><ResourceType>Labor</ResourceType></Resource>
<ResourceRate><EffectiveDate>2027-03-01T00:00:00</EffectiveDate><MaxUnitsPerTime>1</MaxUnitsPerTime><PricePerUnit>50</PricePerUnit><ResourceObjectId>1</ResourceObjectId></ResourceRate>
<ResourceRate><EffectiveDate>2027-03-10T00:00:00</EffectiveDate><MaxUnitsPerTime>1</MaxUnitsPerTime><PricePerUnit>60</PricePerUnit><ResourceObjectId>1</ResourceObjectId></ResourceRate>
<ResourceRate><EffectiveDate>2027-03-01T00:00:00</EffectiveDate><MaxUnitsPerTime>1</MaxUnitsPerTime><PricePerUnit>100</PricePerUnit><ResourceObjectId>2</ResourceObjectId></ResourceRate>
<ResourceRate><EffectiveDate>2027-03-01T00:00:00</EffectiveDate><MaxUnitsPerTime>1</MaxUnitsPerTime><PricePerUnit>10</PricePerUnit><ResourceObjectId>3</ResourceObjectId></ResourceRate>
<Project external="true"><Id>OTHER</Id><ObjectId>9</ObjectId><Activity><Name>Permit</Name><ObjectId>900</ObjectId></Activity></Project>
<Project><ActivityDefaultCalendarObjectId>1</ActivityDefaultCalendarObjectId><DataDate>2027-03-03T08:00:00</DataDate><Id>S1</Id><Name>Site</Name><ObjectId>1</ObjectId><OriginalBudget>6000</OriginalBudget><PlannedStartDate>2027-03-01T08:00:00</PlannedStartDate><WBSObjectId>10</WBSObjectId>
<WBS><Code>1</Code><Name>Works</Name><ObjectId>11</ObjectId></WBS>
<Activity><ActualStartDate>2027-03-01T08:00:00</ActualStartDate><CalendarObjectId>1</CalendarObjectId><Id>A10</Id><LevelingPriority>High</LevelingPriority><Name>Dig</Name><ObjectId>101</ObjectId><PercentCompleteType>Physical</PercentCompleteType><PhysicalPercentComplete>0.3</PhysicalPercentComplete><PlannedDuration>40</PlannedDuration><RemainingDuration>24</RemainingDuration><RemainingEarlyFinishDate>2027-03-05T16:00:00</RemainingEarlyFinishDate><RemainingEarlyStartDate>2027-03-03T08:00:00</RemainingEarlyStartDate><Status>In Progress</Status><Type>Task Dependent</Type><WBSObjectId>11</WBSObjectId><UDF><TypeObjectId>5</TypeObjectId><TextValue>North</TextValue></UDF></Activity>
<Activity><CalendarObjectId>1</CalendarObjectId><Id>A20</Id><Name>Pour “slab”</Name><ObjectId>102</ObjectId><RemainingDuration>16</RemainingDuration><RemainingEarlyFinishDate>2027-03-11T16:00:00</RemainingEarlyFinishDate><RemainingEarlyStartDate>2027-03-10T08:00:00</RemainingEarlyStartDate><Type>Task Dependent</Type><WBSObjectId>11</WBSObjectId></Activity>
<Activity><CalendarObjectId>1</CalendarObjectId><Id>A30</Id><Name>Cured</Name><ObjectId>103</ObjectId><RemainingEarlyFinishDate>2027-03-11T16:00:00</RemainingEarlyFinishDate><Type>Finish Milestone</Type><WBSObjectId>11</WBSObjectId></Activity>
<Activity><ActualStartDate>2027-03-01T08:00:00</ActualStartDate><CalendarObjectId>1</CalendarObjectId><Id>A40</Id><Name>Manage</Name><ObjectId>104</ObjectId><RemainingDuration>48</RemainingDuration><RemainingEarlyFinishDate>2027-03-11T16:00:00</RemainingEarlyFinishDate><RemainingEarlyStartDate>2027-03-03T08:00:00</RemainingEarlyStartDate><Type>Level of Effort</Type></Activity>
<Relationship><Lag>8</Lag><PredecessorActivityObjectId>101</PredecessorActivityObjectId><SuccessorActivityObjectId>102</SuccessorActivityObjectId><Type>Finish to Start</Type></Relationship>
<Relationship><Lag>0</Lag><PredecessorActivityObjectId>102</PredecessorActivityObjectId><SuccessorActivityObjectId>103</SuccessorActivityObjectId><Type>Finish to Start</Type></Relationship>
<Relationship><Lag>0</Lag><PredecessorActivityObjectId>101</PredecessorActivityObjectId><SuccessorActivityObjectId>104</SuccessorActivityObjectId><Type>Start to Start</Type></Relationship>
<Relationship><Lag>0</Lag><PredecessorActivityObjectId>104</PredecessorActivityObjectId><SuccessorActivityObjectId>103</SuccessorActivityObjectId><Type>Finish to Finish</Type></Relationship>
<Relationship><Lag>0</Lag><PredecessorActivityObjectId>900</PredecessorActivityObjectId><SuccessorActivityObjectId>101</SuccessorActivityObjectId><Type>Finish to Start</Type></Relationship>
<ResourceAssignment><ActivityObjectId>101</ActivityObjectId><ActualRegularCost>1000</ActualRegularCost><ActualRegularUnits>20</ActualRegularUnits><PlannedUnitsPerTime>1</PlannedUnitsPerTime><RemainingCost>1200</RemainingCost><RemainingUnits>24</RemainingUnits><ResourceObjectId>1</ResourceObjectId></ResourceAssignment>
<ResourceAssignment><ActivityObjectId>102</ActivityObjectId><PlannedUnitsPerTime>1</PlannedUnitsPerTime><RemainingCost>960</RemainingCost><RemainingUnits>16</RemainingUnits><ResourceObjectId>1</ResourceObjectId></ResourceAssignment>
<ResourceAssignment><ActivityObjectId>102</ActivityObjectId><RemainingCost>1200</RemainingCost><RemainingUnits>12</RemainingUnits><ResourceObjectId>2</ResourceObjectId></ResourceAssignment>
<ResourceAssignment><ActivityObjectId>102</ActivityObjectId><PlannedUnitsPerTime>0.5</PlannedUnitsPerTime><RateSource>Override</RateSource><RemainingCost>200</RemainingCost><RemainingUnits>8</RemainingUnits><ResourceObjectId>3</ResourceObjectId></ResourceAssignment>
<ActivityExpense><AccrualType>End of Activity</AccrualType><ActivityObjectId>102</ActivityObjectId><ExpenseItem>Pump</ExpenseItem><RemainingCost>300</RemainingCost></ActivityExpense>
<ActivityNote><ActivityObjectId>101</ActivityObjectId><Note>&lt;p&gt;Rock &amp;amp; clay&lt;/p&gt;</Note></ActivityNote>
<Risk><Name>Rain</Name></Risk>
</Project>
</APIBusinessObjects>
