generatorName: go
outputDir: go/fivepeaks
modelNameMappings:
  NewWebhook: CreatedWebhook # Or it clashes with the constructor of Webhook.
additionalProperties:
  packageName: fivepeaks
  withGoMod: false
  disallowAdditionalPropertiesIfNotPresent: false # Or a reply that gains a field is an error.
  enumClassPrefix: true # Or two enums with the same value clash.
globalProperties: { apiTests: false, apiDocs: false, modelDocs: false }
