"""A view in, PNG bytes out.

Discord shows an embedded picture at about 400 × 300, so each is drawn at twice that and no
lettering is smaller than 22 pixels.
"""
