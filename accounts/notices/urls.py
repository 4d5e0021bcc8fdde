from django.urls import path

from accounts.notices import unsubscribe

urlpatterns = [path("unsubscribe/<str:token>", unsubscribe.page, name="unsubscribe")]
