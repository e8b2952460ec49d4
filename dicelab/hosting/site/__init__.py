"""The workbook as plain files, with Python in the browser."""
