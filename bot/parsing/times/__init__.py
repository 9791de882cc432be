"""Reading a typed time, such as `saturday 6-8pm`, in any of the languages.

Nothing is guessed and nothing is passed over. A word may have several senses, and all are tried.
The words are under `[times]` in each file in `../words`, and zones' names in `../zones.toml`.

    senses                what a word or a phrase can say
    tokens, figures       cut the text into words and figures, each with all its senses
    phrases               which senses make a larger one, as `8` and `pm` do
    readings              every way to use each token once
    days, hours, moments  the moments that one reading can mean
    reader, reasons       accept the moment that all readings agree on, or say why there is none
"""
