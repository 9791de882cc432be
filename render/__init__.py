"""A view in, PNG bytes out.

Discord shows an embedded picture at about 400 × 300, so each is drawn at twice that and
lettering is 22 pixels or more. It is smaller only on small cards, or where it would not fit.
"""
