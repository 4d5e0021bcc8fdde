from django.urls import path

from accounts.notices.api import push, views

urlpatterns = [
    path("notice-kinds", views.NoticeKindsView.as_view()),
    path("push-key", push.PushKeyView.as_view()),
    path("me/push-subscriptions", push.SubscriptionsView.as_view()),
    path("me/push-subscriptions/<uuid:id>", push.SubscriptionView.as_view()),
    path("me/push-subscriptions/<uuid:id>/test", push.SubscriptionTestView.as_view()),
    path("me/notifications", views.NotificationsView.as_view()),
    path("me/webhooks", views.WebhooksView.as_view()),
    path("me/webhooks/<uuid:id>", views.WebhookView.as_view()),
    path("me/webhooks/<uuid:id>/test", views.WebhookTestView.as_view()),
    path("me/webhooks/<uuid:id>/deliveries", views.WebhookDeliveriesView.as_view()),
    path("apps/<str:id>/webhook", views.AppWebhookView.as_view()),
    path("apps/<str:id>/webhook/test", views.AppWebhookTestView.as_view()),
    path("apps/<str:id>/webhook/deliveries", views.AppWebhookDeliveriesView.as_view()),
]
