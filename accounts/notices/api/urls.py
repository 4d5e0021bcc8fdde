from django.urls import path

from accounts.notices.api import views

urlpatterns = [
    path("me/notifications", views.NotificationsView.as_view()),
    path("me/webhooks", views.WebhooksView.as_view()),
    path("me/webhooks/<uuid:id>", views.WebhookView.as_view()),
    path("me/webhooks/<uuid:id>/test", views.WebhookTestView.as_view()),
    path("me/webhooks/<uuid:id>/deliveries", views.WebhookDeliveriesView.as_view()),
    path("apps/<str:id>/webhook", views.AppWebhookView.as_view()),
    path("apps/<str:id>/webhook/test", views.AppWebhookTestView.as_view()),
    path("apps/<str:id>/webhook/deliveries", views.AppWebhookDeliveriesView.as_view()),
]
