from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField("feedentry", "kind", models.CharField(blank=True, db_default="", max_length=16)),
        migrations.AddField("feedentry", "facts", models.JSONField(null=True)),
        # Only the class is renamed: the table keeps its name, for the release that still runs beside this one.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("pulse", "games_pulse"),
                migrations.RenameModel("Pulse", "UptimeMark"),
            ]
        ),
    ]
