"""Who plays: the seats at a table, the roster, and the dialogs that change them."""
