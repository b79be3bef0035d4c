"""The server behind players' phones and the table display."""
