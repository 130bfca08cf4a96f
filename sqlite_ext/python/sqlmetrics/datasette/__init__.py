"""What the Datasette plugin adds to a site."""
