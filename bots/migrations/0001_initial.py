from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="HintRequest",
            fields=[
                ("topic", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("game_id", models.UUIDField()),
                ("version", models.PositiveIntegerField()),
                ("actions", models.JSONField()),
                ("share", models.CharField(max_length=40)),
                ("wanted_by", models.FloatField(help_text="In seconds since 1970.")),
                (
                    "waiting",
                    models.BooleanField(
                        help_text="False once a worker has taken it, or its client has gone."
                    ),
                ),
            ],
        ),
    ]
