from django.urls import path

from accounts.notices import pages

urlpatterns = [path("unsubscribe/<str:token>", pages.stop_mail, name="unsubscribe")]
