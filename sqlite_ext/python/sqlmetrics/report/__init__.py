"""The report on a table of predictions, for the command and for Datasette.

    request    what was asked, with names looked up among the table's columns
    sources    a file or a server as a table in SQLite; text_file reads CSV
    columns    what the chosen columns hold, and the SQL that reads them
    queries    the SQL that gives every number and picture
    layout     those results as titled tables of text
    terminal, page    the two ways to show them
    command, form     the two ways to ask

Datasette needs only Jinja of the command's libraries, so form must not import the others.
"""
