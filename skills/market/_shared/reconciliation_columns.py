"""The columns that reconcile-tables adds to the data, by which sheet-report knows its result."""

STATUS = "status"
TRAILING_COLUMNS = ("differs", "note", "left_record", "right_record")
