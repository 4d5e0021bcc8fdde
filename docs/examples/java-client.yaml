generatorName: java
library: native
outputDir: java/client
parameterNameMappings:
  wait: waitSeconds # Or it clashes with Object.wait.
additionalProperties:
  invokerPackage: fivepeaks
  apiPackage: fivepeaks.api
  modelPackage: fivepeaks.model
  containerDefaultToNull: true # Or a list that you leave out is sent as [].
  useSingleRequestParameter: true # Or a new optional parameter changes a method's signature.
  openApiNullable: false
  useJakartaEe: true
globalProperties: { apiTests: false, modelTests: false, apiDocs: false, modelDocs: false }
