"""Messages of Django REST framework that its own catalogs lack. Marking them here puts them in ours."""

from django.utils.translation import gettext_noop

MESSAGES = [
    gettext_noop("Not a valid string."),
    gettext_noop("Must be a valid boolean."),
    gettext_noop("Ensure this field has at least {min_length} elements."),
    gettext_noop("Ensure this field has no more than {max_length} elements."),
]
