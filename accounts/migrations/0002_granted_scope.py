from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="GrantedScope",
            fields=[
                ("family", models.UUIDField(primary_key=True, serialize=False)),
                ("scope", models.CharField(max_length=200)),
            ],
        ),
    ]
